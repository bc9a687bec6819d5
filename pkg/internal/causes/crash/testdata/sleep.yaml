# Init containers that sleep. It is noon.
- name: a sleep that is not over
  pod:
    spec: &warms {initContainers: [{name: warm, image: busybox, command: [sh, -c, 'sleep $DELAY; sleep 1m'], env: [{name: DELAY, value: "360"}]}]}
    status: &fiveMinutes {phase: Pending, initContainerStatuses: [{name: warm, state: {running: {startedAt: "2026-03-01T11:55:00Z"}}}]}
  waiting: [PodInitializing]
  says: ['init container `warm` sleeps for 7 minutes, and has run for 5 minutes']
- name: a sleep that has just ended
  pod:
    spec: *warms
    status: {phase: Pending, initContainerStatuses: [{name: warm, state: {terminated: {exitCode: 0, finishedAt: "2026-03-01T11:59:58Z"}}}]}
  waiting: [PodInitializing]
  says: [has just ended its sleep]
- name: a sleep that is overdue
  pod:
    spec: *warms
    status: {phase: Pending, initContainerStatuses: [{name: warm, state: {running: {startedAt: "2026-03-01T11:50:00Z"}}}]}
  waiting: [PodInitializing]
  want: [unknown low down]
- name: a sleep in a loop
  pod: {spec: {initContainers: [{name: warm, image: busybox, command: [sh, -c, 'while true; do sleep 600; done']}]}, status: *fiveMinutes}
  waiting: [PodInitializing]
  want: [unknown low down]
- name: a sleep that stands for ever
  pod: {spec: {initContainers: [{name: warm, image: busybox, command: [sleep, "86400"]}]}, status: *fiveMinutes}
  waiting: [PodInitializing]
  want: [unknown low down]
