package network

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// engine is a kind of database server.
type engine struct {
	name string
	port int32
	// client matches the words of its drivers, and of the errors that they pass on.
	client lazy.Pattern
	// limit is the setting that bounds its connections, and usage shows who holds them.
	limit, usage string
}

var engines = []engine{
	{"MySQL", 3306, lazy.Regexp(`(?i)mysql|mariadb|\b10(?:40|45)\b|using password:`), "max_connections", "SHOW PROCESSLIST"},
	{
		"PostgreSQL", 5432,
		lazy.Regexp(`(?i)postgres|psycopg|\bpq:|\bpsql|\bpgx|npgsql|too many clients|connection slots|password authentication`),
		"max_connections", "SELECT * FROM pg_stat_activity",
	},
	{"Redis", 6379, lazy.Regexp(`(?i)redis|valkey|NOAUTH|WRONGPASS|max number of clients`), "maxclients", "CLIENT LIST"},
	{"MongoDB", 27017, lazy.Regexp(`(?i)mongo`), "maxIncomingConnections", "db.currentOp()"},
}

var exhausted = lazy.Regexp(`(?i)too many (?:connections|clients)|remaining connection slots|max number of clients reached`)

// database is the server in the cluster that a client's error is about.
type database struct {
	*engine
	top  evidence.Ref
	pods []*evidence.Pod
	// guessed is set if neither the log nor a variable names it, and it does not show the fault itself.
	guessed bool
}

// engineOf goes by the port, the error's words, or else the frames of its stack trace.
func engineOf(c *causes.Candidate) *engine {
	port := facts.ParsePort(c.Facts.Port)
	inTrace := lists.Where(engines, func(e engine) bool { return e.client.Matches(end(c.Target.Log)) })
	return cmp.Or(lists.Find(engines, func(e engine) bool { return e.port == port }),
		lists.Find(engines, func(e engine) bool { return e.client.Matches(c.Message) }),
		lists.Find(inTrace, func(engine) bool { return len(inTrace) == 1 }))
}

// databaseOf returns nil unless there is exactly one that the error may be about.
func databaseOf(c *causes.Candidate) *database {
	t, kind := c.Target, engineOf(c)
	if kind == nil || t.Namespace == "" {
		return nil
	}
	t.RequestAll(evidence.KindService)
	// A refused login names the client's own address, if any.
	host := prose.If(c.Cause == v1.DependencyAuth, "", c.Facts.Host)
	if host == "" {
		host, _ = configuredHost(c, kind.port)
	}
	services := lists.Where(t.Set.Services, func(s corev1.Service) bool {
		return s.Namespace == t.Namespace && servicePort(&s, kind.port) != nil
	})
	if named, _ := serviceAt(t, host); named != nil {
		services = []corev1.Service{*named}
	} else if host != "" || len(t.VariablesWhere(namesOutsideDatabase.Matches)) > 0 {
		return nil
	}
	var pods []*evidence.Pod
	for i := range services {
		pods = lists.AppendNew(pods, podsBehind(t, &services[i])...)
	}
	topOf := func(pod *evidence.Pod) evidence.Ref { return t.Set.Top(evidence.KindPod, &pod.ObjectMeta) }
	servers := lists.Where(lists.GroupBy(pods, topOf), func(own []*evidence.Pod) bool { return topOf(own[0]) != t.Top })
	confirmed := lists.Where(servers, func(own []*evidence.Pod) bool { return exhausted.Matches(c.Message) && saysExhausted(t, own) })
	if len(confirmed) > 0 {
		servers = confirmed
	} else if host == "" {
		servers = lists.Where(servers, func(own []*evidence.Pod) bool { return !belongsToAnother(t, topOf(own[0]).Name, own[0]) })
	}
	if len(servers) != 1 {
		return nil
	}
	return &database{engine: kind, top: topOf(servers[0][0]), pods: servers[0], guessed: host == "" && len(confirmed) == 0}
}

// saysExhausted reports whether a server's own log or probes show that it is out of connections.
func saysExhausted(t *facts.Container, server []*evidence.Pod) bool {
	return slices.ContainsFunc(server, func(pod *evidence.Pod) bool {
		events := t.Set.EventsOf(evidence.KindPod, &pod.ObjectMeta)
		return slices.ContainsFunc(events, func(e corev1.Event) bool { return exhausted.Matches(e.Message) }) ||
			slices.ContainsFunc(pod.Logs, func(log evidence.Log) bool { return exhausted.Matches(end(log.Text)) })
	})
}

// end is enough of a log for its last few stack traces.
func end(log string) string { return log[max(len(log)-64<<10, 0):] }

var namesOutsideDatabase = lazy.Regexp(`\.(?:rds\.amazonaws\.com|cache\.amazonaws\.com|database\.azure\.com|mongodb\.net)\b`)

// belongsToAnother reports whether a database is named after an application other than the client, as charts name theirs.
func belongsToAnother(t *facts.Container, name string, server *evidence.Pod) bool {
	return !strings.HasPrefix(name, t.Top.Name) && slices.ContainsFunc(t.Set.Services, func(s corev1.Service) bool {
		selector := labels.SelectorFromSet(s.Spec.Selector)
		return s.Namespace == t.Namespace && strings.HasPrefix(name, s.Name) &&
			!selector.Matches(labels.Set(server.Labels)) && !selector.Matches(labels.Set(t.Labels))
	})
}

func podsBehind(t *facts.Container, service *corev1.Service) []*evidence.Pod {
	if len(service.Spec.Selector) == 0 {
		return nil
	}
	selector := labels.SelectorFromSet(service.Spec.Selector)
	t.Request(evidence.Query{Kind: evidence.KindPod, Namespace: service.Namespace, Selector: selector.String()})
	return lists.Where(t.Set.Pods, func(pod *evidence.Pod) bool {
		active := pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodSucceeded
		return active && pod.Namespace == service.Namespace && selector.Matches(labels.Set(pod.Labels))
	})
}

// followDatabase covers a driver's error that names no host, where the one database of that kind is down.
func followDatabase(c *causes.Candidate) {
	if db := databaseOf(c); db != nil && !slices.ContainsFunc(db.pods, c.Target.Serves) {
		c.Dependency = db.pods
		c.Explain("The log names no host. The %s server that it probably means, %s, has no ready pod.", db.name, db.top)
	}
}

// blameDatabase gives a client that a running database turns away the finding about that database, for when other clients share it.
func blameDatabase(c *causes.Candidate) {
	full := c.Cause == v1.DependencyUnreachable && exhausted.Matches(c.Message)
	if !c.FromLog || c.CausedBy != nil || c.Root != nil || !full && (c.Cause != v1.DependencyAuth || len(c.Offers) > 0) {
		return
	}
	db := databaseOf(c)
	if db == nil {
		return
	}
	basis, about := causes.Logged, facts.NewObject(c.Target.Cluster, db.top)
	if db.guessed {
		basis = causes.Suggested("The clients name no host, and no other server of that kind fits.")
	}
	if full {
		c.Root = causes.New(about, c.Cause, basis, "shared/database-full", "The %s server %s has run out of connections.", db.name, db.top).
			About(db.limit).Advise("Raise its %#q, or shrink the clients' pools: pool size times pods must stay below it. "+
			"%#q shows who holds them.", db.limit, db.usage)
	} else {
		c.Root = causes.New(about, c.Cause, basis, "shared/database-logins", "The %s server %s refuses its clients' logins.", db.name, db.top).
			Advise("Make the passwords in the server and in the clients' Secrets agree. " +
				"A server keeps those that its data was created with, whatever its own variables say now.")
		explainRotation(c, c.Root)
	}
	if db.guessed {
		c.Root.Explain("The clients' logs name no host, and this is the only such server that fits.")
	}
	for _, e := range lists.Where(c.Evidence, func(e v1.Evidence) bool { return e.Source == v1.SourceLog }) {
		c.Root.Cite(v1.SourceLog, "%s: %s", c.Target.Top, e.Text)
	}
	c.Root.Suggest("logs", db.pods[0].Name)
}
