"""The ways in: the WebSocket, the HTTP interface, and the pages of the browser client."""
