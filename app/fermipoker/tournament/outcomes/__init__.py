"""What can happen to an event. These classes' names and fields are the file format."""
