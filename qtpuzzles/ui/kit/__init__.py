"""Parts for any screen. They know no game and no screen."""
