"""The crosswords of the library: adding them, telling them apart, and listing them."""
