"""Everything that can be asked of the desk."""
