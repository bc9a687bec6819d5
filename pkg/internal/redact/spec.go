package redact

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Printable reports whether a variable's value may be shown: it is no secret, nor the mask of one.
func Printable(name, value string) bool {
	return Value(name, value) == value && !strings.Contains(value, evidence.Masked)
}

// InSpec reports whether a variable, command, probe or hook of a pod spec holds what looks like a secret, or the mask of one.
func (Secrets) InSpec(spec *corev1.PodSpec) bool {
	return slices.ContainsFunc(evidence.Containers(spec), func(c corev1.Container) bool {
		words := slices.Concat(c.Command, c.Args, probeWords(c.StartupProbe), probeWords(c.LivenessProbe), probeWords(c.ReadinessProbe))
		if c.Lifecycle != nil {
			words = slices.Concat(words, hookWords(c.Lifecycle.PostStart), hookWords(c.Lifecycle.PreStop))
		}
		line := strings.Join(words, " ")
		return Text(line) != line || strings.Contains(line, evidence.Masked) ||
			slices.ContainsFunc(c.Env, func(e corev1.EnvVar) bool { return !Printable(e.Name, e.Value) })
	})
}

func hookWords(hook *corev1.LifecycleHandler) []string {
	if hook == nil {
		return nil
	}
	return probeWords(&corev1.Probe{ProbeHandler: corev1.ProbeHandler{Exec: hook.Exec, HTTPGet: hook.HTTPGet}})
}

func probeWords(probe *corev1.Probe) []string {
	var words []string
	if probe != nil && probe.Exec != nil {
		words = append(words, probe.Exec.Command...)
	}
	if probe != nil && probe.HTTPGet != nil {
		words = append(words, probe.HTTPGet.Path)
		for _, header := range probe.HTTPGet.HTTPHeaders {
			words = append(words, header.Name+":", header.Value)
		}
	}
	return words
}
