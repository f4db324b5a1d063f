"""What every game shares: rules protocol, sessions, storage. No Qt, no particular game."""
