package evidence

import "testing"

// A fix is made by changing the trigger, and its undo from the workload's own.
func TestTriggerOfReturnsACopy(t *testing.T) {
	w := &Workload{Triggers: []ImageTrigger{{Containers: []string{"web"}}}}
	w.TriggerOf("web").Paused = true
	if w.Triggers[0].Paused {
		t.Error("the workload's own trigger was changed")
	}
}
