"""What every party must agree on: the rules, fair dealing, the messages, and a client."""
