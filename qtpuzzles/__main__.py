"""The window or the command line. Qt is imported only for the window."""

import gc
import sys


def main() -> int:
    # The usual launch has no arguments, and should not wait for the parser to load.
    if len(sys.argv) == 1:
        # Starting up makes no garbage worth looking for. The window resumes collecting.
        gc.set_threshold(0)
        from qtpuzzles.ui.app import run

        return run()
    from qtpuzzles.cli.main import main as run_command

    return run_command(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
