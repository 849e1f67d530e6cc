"""`python -m overcall_cli` is the `overcall` command."""

from overcall_cli import main

if __name__ == "__main__":
    main()
