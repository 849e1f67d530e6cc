"""`python -m overcall_server` is the `overcall` command."""

from overcall_server.cli import main

if __name__ == "__main__":
    main()
