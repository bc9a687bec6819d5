package serving

import (
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/logs"
)

var (
	// optional matches the endpoints that a program does its work without.
	optional = lazy.Regexp(`(?i)\b(?:otel|otlp|opentelemetry|jaeger|zipkin|tempo|statsd|dogstatsd|datadog|ddtrace|sentry|new ?relic|` +
		`pyroscope|pushgateway|posthog|mixpanel|apm|profiler|skywalking|fluent\w*|logstash|loki)\b|telemetry|(?:export|upload|send|push|` +
		`flush|report|publish)\w* (?:\w+ ){0,2}(?:spans?|traces?|metrics|logs|stats|statistics|analytics|usage)\b|\b(?:traces?|spans?|` +
		`metrics?|usage|stats|analytics)[ ._-]?(?:export|upload|report|push|collector)|\btracing\b|/v1/(?:traces|metrics|logs)|` +
		`\b(?:update|version|upgrade)s?[ ._-]?check|check\w* (?:for )?(?:\w+ ){0,2}(?:updates?|versions?|releases?)\b|` +
		`latest (?:version|release)|169\.254\.169\.254|metadata\.google|\bimds|(?:instance|ec2|gce|cloud)[ ._-]?metadata|` +
		`metadata (?:server|service|endpoint)|(?::|port[= ])(?:431[78]|9411|142(?:50|68)|683[12]|812[56])\b`)
	// traceField matches what a tracing library adds to every line, whatever it is about.
	traceField = lazy.Regexp(`(?i)[\w./]*(?:trace|span)[_.]?(?:id|flags|sampled)`)
	// aboutClient matches what a server logs of those who call it.
	aboutClient = lazy.Regexp(`(?i)\bfrom (?:client |host |ip |address )?[\['"]?(?:\d+\.\d+\.\d+\.\d+|[\da-f]*:[\da-f]*:)|` +
		`handshake error from|\b(?:client|remote)(?:[ _.]?(?:ip|addr\w*))?"?[=:] ?"?\d+\.\d|\[client |\bincoming\b|\binbound\b|` +
		`LOGIN_ERROR|\[\d+\]:? (?:\S+ ){0,2}(?-i:FATAL|ERROR|LOG): |(?-i:\[(?:Note|Warning)\] |\[MY-\d+\])|"ctx":"conn\d|<0\.\d+\.0>|` +
		`\bLogon +Login failed`)
	// asClient matches the words of a driver or client library. A refused login without them may be one of the program's own users.
	asClient = lazy.Regexp(`(?i)connect|\bdial|\b(?:pq|psql|pgx|rpc error|sasl|amqp|smtp|redis|mongo\w*|mysql|postgres\w*|database|` +
		`db|kafka|broker|s3|vault)\b|sql|psycopg|\b(?:1045|28P01|28000|NOAUTH|WRONGPASS|ACCESS_REFUSED)\b|using password|` +
		`password authentication|\w://|server returned|\bcurl\b|\bwget\b|botocore|\.(?:exceptions|errors)\.`)
	// relayed matches an error that a proxy, monitor, log shipper or controller has met on behalf of something else.
	relayed = lazy.Regexp(`(?i)(?:connecting to|from|handshaking to) upstream|\bupstream: "|proxy error|\[proxy|\bscrap(?:e|ing)\b|` +
		`probe failed|health ?check (?:for|of|failed)|Reconciler error|\bwebhook (?:deliver|notif)|"kubernetes": ?\{|` +
		`\b(?:pod|container)_name"?[=:]|plugin/errors|memberlist|gossip|Notify for alerts`)
	relayImage = lazy.Regexp(`(?i)(?:^|[/-])(?:nginx|openresty|envoy|haproxy|traefik|caddy|kong|contour|\w*proxy\w*|ztunnel|coredns|` +
		`dnsmasq|fluent\w*|promtail|vector|\w+beat|logstash|alloy|otel\w*|opentelemetry|prometheus|blackbox|telegraf|datadog|` +
		`stern)\b[^/]*$`)
	followsFile = lazy.Regexp(`\btail\b.* -\w*[fF] +(?:-\S+ +)*["']?/(?:[^d]|d[^e])|\b(?:kubectl|oc) logs\b`)
	// byChance matches the failures that any busy program meets now and then, and that say nothing of a peer's state.
	byChance = lazy.Regexp(`(?i)reset by peer|ECONNRESET|broken pipe|hang up|context canceled|too many requests|rate limit|` +
		`internal server error`)
)

// isBackground reports whether a healthy program may well keep logging this: it is not about a call of its own, or about
// one that it can do without.
func isBackground(c *causes.Candidate) bool {
	t := c.Target
	text := t.Recurring.Text
	said := traceField().ReplaceAllString(c.Message+"\n"+t.Recurring.Message.Line, "")
	switch {
	case c.Cause == v1.DiskFull:
		return false
	case optional.Matches(said), t.Recurring.Message.Roles.Has(logs.Tolerated), followsFile.Matches(strings.Join(t.CommandLine(), " ")):
		return true
	case isProxied(c):
		return false
	case aboutClient.Matches(said), relayed.Matches(said):
		return true
	case c.Cause == v1.RBACDenied:
		return false
	case relayImage.Matches(facts.ImageName(t)) && !facts.IsShell(append(t.CommandLine(), "")[0]):
		return true
	case c.Cause == v1.DependencyAuth && !asClient.Matches(text):
		return true
	}
	return c.Score() < causes.Stated && byChance.Matches(c.Message)
}
