"""Reaching an MQTT broker, and staying connected to it."""
