"""Parlour measured beside a bare Textual app, through a real pty."""

import warnings

# Its warnings are about ciphers that are not used here, and would bury the table.
warnings.filterwarnings("ignore", module="asyncssh")
