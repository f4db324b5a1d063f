"""The section of Preferences where shortcuts are changed."""
