"""The window or the command line. Qt is imported only for the window."""

import sys


def main() -> int:
    # The usual launch has no arguments, and should not wait for the parser to load.
    if len(sys.argv) == 1:
        from qtpuzzles.ui.app import run

        return run()
    from qtpuzzles.cli.main import main as run_command

    return run_command(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
