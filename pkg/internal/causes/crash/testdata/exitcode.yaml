- name: illegal instruction
  exit: 132
  want: [cpu-mismatch medium down]
- name: a segmentation fault with no log
  container: {command: [/shop, serve]}
  exit: 139
  want: [app-crash medium down]
  says: [SIGSEGV, 'It runs `/shop serve`']
- name: the log's words say more than exit code 127
  exit: 127
  log: "/start.sh: line 4: gunicorn: command not found"
  want: [command-not-found high down]
  says: [gunicorn]
  never: ['"rule": "status/exit-code"']
- name: exit code 127 of a library that is absent
  exit: 127
  log: "/shop: error while loading shared libraries: libssl.so.3: cannot open shared object file: No such file or directory"
  want: [runtime-mismatch high down]
- name: killed by seccomp, in CRI-O's words
  status: {state: {terminated: {reason: seccomp killed, exitCode: 137}}}
  want: [security-context medium down]
  says: [seccomp]
