# CronJobs whose active run holds up the next. It is noon.
- name: a run far past its usual length
  noPod: true
  objects:
  - &forbids {kind: CronJob, metadata: {name: sync}, spec: {schedule: '*/10 * * * *', concurrencyPolicy: Forbid},
      status: &active {active: [{name: sync-2}], lastScheduleTime: "2026-03-01T11:00:00Z"}}
  - &quick {kind: Job, metadata: {name: sync-1, ownerReferences: &owner [{apiVersion: batch/v1, kind: CronJob, name: sync, controller: true}]},
      status: {startTime: "2026-03-01T10:50:00Z", completionTime: "2026-03-01T10:50:40Z", conditions: &done [{type: Complete, status: "True"}]}}
  - &hung {kind: Job, metadata: {name: sync-2, ownerReferences: *owner}, status: &runs {active: 1, ready: 1, startTime: "2026-03-01T11:00:00Z"}}
  want: [job-hung high down]
  says: ['Job `sync-2` has been running for 60 minutes', skipped 6 runs, at most 40 seconds, delete job --ignore-not-found sync-2, '"trust": "guess"']
- name: a first run
  noPod: true
  objects: [*forbids, *hung]
  want: [job-hung medium down]
- name: runs that are always long
  noPod: true
  objects:
  - *forbids
  - *hung
  - {kind: Job, metadata: {name: sync-1, ownerReferences: *owner},
     status: {startTime: "2026-03-01T10:15:00Z", completionTime: "2026-03-01T10:59:59Z", conditions: *done}}
  never: [skipped]
- name: runs that follow each other at once, and keep no history
  noPod: true
  objects:
  - {kind: CronJob, metadata: {name: sync}, spec: {schedule: '* * * * *', concurrencyPolicy: Forbid},
     status: {active: [{name: sync-2}], lastScheduleTime: "2026-03-01T10:59:00Z", lastSuccessfulTime: "2026-03-01T10:59:59Z"}}
  - *hung
- name: a deadline says how long a run may take
  noPod: true
  objects: [*forbids, *quick, {kind: Job, metadata: {name: sync-2, ownerReferences: *owner}, spec: {activeDeadlineSeconds: 7200}, status: *runs}]
- name: runs may overlap
  noPod: true
  objects: [{kind: CronJob, metadata: {name: sync}, spec: {schedule: '* * * * *'}, status: *active}, *quick, *hung]
- name: suspended
  noPod: true
  objects: [{kind: CronJob, metadata: {name: sync}, spec: {schedule: '* * * * *', concurrencyPolicy: Forbid, suspend: true}, status: *active}, *hung]
- name: no run is due yet in its time zone
  noPod: true
  objects:
  - {kind: CronJob, metadata: {name: sync}, spec: {schedule: '30 11 * * *', timeZone: Asia/Tokyo, concurrencyPolicy: Forbid}, status: *active}
  - *quick
  - *hung
- name: a schedule that cannot be read
  noPod: true
  objects: [{kind: CronJob, metadata: {name: sync}, spec: {schedule: 'TZ=0', concurrencyPolicy: Forbid}, status: *active}, *hung]
- name: a first run that has held up two is a note in a sweep
  noPod: true
  objects: [&halves {kind: CronJob, metadata: {name: sync}, spec: {schedule: '*/30 * * * *', concurrencyPolicy: Forbid}, status: *active}, *hung]
  says: [has skipped 2 runs so far]
- name: and a finding by name
  noPod: true
  objects: [*halves, *hung]
  set: {targets: [{kind: CronJob, namespace: shop, name: sync}]}
  want: [job-hung medium down]
- name: a run whose pod cannot start has that for its cause
  pod: {metadata: {ownerReferences: [{$patch: replace}, {apiVersion: batch/v1, kind: Job, name: sync-2, uid: job, controller: true}]}}
  waiting: [InvalidImageName, 'Failed to apply default image tag "Shop": invalid reference format']
  objects: [*forbids, *hung]
  want: [image-not-found high down]
  says: [this run has blocked 6 runs]
- name: a run that logs new lines is at work
  pod: &ofRun {metadata: {ownerReferences: [{$patch: replace}, {apiVersion: batch/v1, kind: Job, name: sync-2, uid: job, controller: true}]}}
  ready: [65 copied batch 1 of 100, 35 copied batch 2 of 100, 5 copied batch 3 of 100]
  objects: [*forbids, *quick, *hung]
  says: ['It is at work: its last new log line came 5 seconds ago']
  never: [delete job]
- name: so is one that always logs seldom
  pod: *ofRun
  ready: [3500 dumping orders, 2300 dumping users, 1100 dumping items]
  objects: [*forbids, *hung]
  says: [It is at work]
- name: and one that waits for work which advances
  pod: *ofRun
  ready: ['25 waiting for the snapshot: 10%', '15 waiting for the snapshot: 20%', '5 waiting for the snapshot: 30%']
  objects: [*forbids, *hung]
  says: [It is at work]
- name: a run that has fallen silent
  pod: *ofRun
  ready: [3590 starting, 3580 acquiring lock]
  objects: [*forbids, *hung]
  want: [job-hung medium down]
  says: ['Its last log line, 59 minutes ago, is: acquiring lock']
- name: a run that repeats a wait, and counts its tries
  pod: *ofRun
  ready: [3590 starting, '25 waiting for lock, attempt 7', '15 waiting for lock, attempt 8', '5 waiting for lock, attempt 9']
  objects: [*forbids, *hung]
  want: [job-hung medium down]
  says: ['5 seconds ago, is: waiting for lock, attempt 9', logged that 3 times]
- name: a sweep asks for the log of a run that it suspects
  pod: *ofRun
  status: {ready: true, state: {running: {startedAt: "2026-03-01T11:00:05Z"}}}
  objects: [*forbids, *hung]
  want: [job-hung medium down]
  asks: [RunningLog]
