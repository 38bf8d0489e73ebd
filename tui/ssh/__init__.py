"""The SSH server. It holds the hub, and starts a process for each guest."""

import warnings

# asyncssh's warnings are about ciphers that are not used here, and mean nothing to a host.
warnings.filterwarnings("ignore", module="asyncssh")
