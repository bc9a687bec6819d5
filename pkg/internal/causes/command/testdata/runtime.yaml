- name: a binary that needs a newer libc
  exit: 1
  log: "/shop: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /shop)"
  want: [runtime-mismatch high down]
  says: [GLIBC_2.34]
