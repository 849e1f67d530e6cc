"""The engines: other processes, which know bridge so that the server need not."""
