"""Other programs' files: sign-up lists, question files and result exports."""
