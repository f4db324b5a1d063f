"""The window: its menus, its navigation, the play in hand and saving."""
