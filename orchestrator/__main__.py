"""`python -m orchestrator` is the `foveal` command."""

from orchestrator.cli.main import main

if __name__ == "__main__":
    main()
