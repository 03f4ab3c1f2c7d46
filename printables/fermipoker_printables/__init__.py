"""Everything that goes on paper: plain data in, PDF out."""
