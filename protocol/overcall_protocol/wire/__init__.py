"""The JSON that travels: between clients and the server, and between the server and engines."""
