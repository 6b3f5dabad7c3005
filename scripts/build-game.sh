#!/bin/sh
# Rebuilds games/saltmarsh/saltmarsh.z5, and saltmarsh.dbg, which names its globals and objects.
# Needs Debian's inform6-compiler and inform6-library. INFORM_LIBRARY overrides the library's folder.
set -eu
cd "$(dirname "$0")/../games/saltmarsh"
inform6 -v5 -~S -~D -k \
  +include_path="${INFORM_LIBRARY:-/usr/share/inform6/library}" +debugging_name=saltmarsh.dbg \
  saltmarsh.inf saltmarsh.z5
