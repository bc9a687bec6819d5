package saved

import (
	"time"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/listing"
)

// clock works out when the input was collected, from moments whose age it shows too.
type clock struct {
	// newest is the latest moment that the input mentions. It was collected no earlier.
	newest time.Time
	// estimate comes from the smallest age, as kubectl rounds larger ones more coarsely.
	estimate time.Time
	age      time.Duration
}

func (c *clock) mention(at time.Time) { c.newest = latest(c.newest, at) }

func (c *clock) pair(at time.Time, age time.Duration) {
	if !at.IsZero() && age != listing.Unknown && (c.estimate.IsZero() || age < c.age) {
		c.estimate, c.age = at.Add(age), age
	}
}

// now is when the input was collected, or zero. The newest moment in one pod alone says nothing: it may be a week old.
func (b *setBuilder) now() time.Time {
	var c clock
	for _, pod := range b.set.Pods {
		c.mention(pod.CreationTimestamp.Time)
		c.mention(lastStart(pod))
		c.mention(lastEnd(pod))
	}
	for _, node := range b.set.Nodes {
		for _, condition := range node.Status.Conditions {
			c.mention(condition.LastHeartbeatTime.Time)
		}
	}
	for _, row := range b.input.rows {
		if pod := b.pod(evidence.Ref{Kind: evidence.KindPod, Namespace: row.Namespace, Name: row.Name}); pod != nil {
			c.pair(pod.CreationTimestamp.Time, row.Age)
			c.pair(lastEnd(pod), row.RestartAge)
		}
	}
	dated := false
	for i := range b.input.tables {
		dated = b.readTimes(&b.input.tables[i], &c) || dated
	}
	if b.input.collected.IsZero() && c.estimate.IsZero() && !dated && len(b.set.Pods) < 2 {
		return time.Time{}
	}
	return latest(latest(b.input.collected, c.estimate), c.newest).UTC()
}

// readTimes reports whether the table has absolute times.
func (b *setBuilder) readTimes(table *eventTable, c *clock) (dated bool) {
	for i, subject := range table.subjects() {
		row := &table.rows[i]
		if at := evidence.LastSeen(&row.Event); !at.IsZero() {
			c.mention(at)
			dated = true
		}
		pod := b.pod(subject)
		if pod == nil && table.described != nil {
			pod = table.described.Pod
		}
		// Of a repeated event, the last may have been dropped by rate limiting.
		if pod == nil || len(row.Ages) == 0 || row.Count > 1 {
			continue
		}
		if row.Reason == "Scheduled" && pod.Status.StartTime != nil && table.described != nil {
			c.pair(pod.Status.StartTime.Time, row.Ages[0])
		} else if statuses := evidence.Statuses(&pod.Pod); row.Reason == "Started" && len(statuses) == 1 && statuses[0].RestartCount == 0 {
			c.pair(lastStart(pod), row.Ages[0])
		}
	}
	return dated
}

func lastStart(pod *evidence.Pod) time.Time {
	var at time.Time
	for _, status := range evidence.Statuses(&pod.Pod) {
		if running := status.State.Running; running != nil {
			at = latest(at, running.StartedAt.Time)
		} else if run := status.State.Terminated; run != nil {
			at = latest(at, run.FinishedAt.Time)
		}
	}
	return at
}

// lastEnd is the moment that the RESTARTS column counts from.
func lastEnd(pod *evidence.Pod) time.Time {
	var at time.Time
	for _, status := range evidence.Statuses(&pod.Pod) {
		if run := status.LastTerminationState.Terminated; run != nil {
			at = latest(at, run.FinishedAt.Time)
		}
	}
	return at
}
