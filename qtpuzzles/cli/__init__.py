"""The command line. It calls the same engines as the window.

Each game has a module here, named by its id, with ``add_commands(parser)`` (every subcommand
sets ``run``), ``add_play_options(parser)``, ``play_options(args)`` and ``explain(refusal)``.
"""
