package script

import "mvdan.cc/sh/v3/syntax"

// subshell walks a process that passes nothing back but its status and output.
func (sh shell) subshell(s state, body func(child shell) outcome) outcome {
	child := sh
	child.ends, child.main, child.loops = &outcome{}, false, nil
	if sh.frame != nil {
		child.frame = &frame{}
	}
	restore := func(ended *state) {
		ended.vars, ended.args, ended.options, ended.ended = s.vars, s.args, s.options, false
	}
	result := body(child).each(restore)
	if child.frame != nil {
		result = result.or(child.frame.returned.each(restore))
	}
	return result.or(child.ends.each(restore))
}

// capture walks statements in a subshell and returns what they print.
func (sh shell) capture(s state, statements []*syntax.Stmt) (text, outcome) {
	inner := s
	inner.out, sh.stdout = "", captured
	result := sh.subshell(s, func(child shell) outcome { return child.list(&inner, statements) })
	if all := result.merged(); all != nil {
		return all.out, result
	}
	return anything, s.returning(some)
}

// end ends the process with a status.
func (sh shell) end(s state, code text) outcome {
	ended := s.returning(code)
	if ended.failed != nil && ended.failed.stop == nil {
		ended.failed.stop = sh.stopHere()
	}
	if ended.failed != nil && sh.main {
		ended.failed.stop.code = ended.failed.code
	}
	if ended.ok != nil && sh.main {
		sh.walk.endings = append(sh.walk.endings, ending{sh.file, sh.walk.position})
	}
	sh.record(ended)
	return outcome{}
}

// endWith ends the process with the status of a command.
func (sh shell) endWith(last outcome) outcome {
	if last.ok != nil {
		sh.end(*last.ok, "0")
	}
	if last.failed != nil {
		sh.end(*last.failed, last.failed.code)
	}
	return outcome{}
}

// record adds to the ways in which the process ends. Its variables end with it, which spares merging them.
func (sh shell) record(ended outcome) {
	*sh.ends = sh.ends.or(ended.each(func(s *state) { s.vars, s.args = nil, nil }))
}

// abandonPath ends a path that the walk cannot follow. The process may well succeed from there, so nothing after it is sure.
func (sh shell) abandonPath(s state) outcome {
	sh.walk.ranProgram()
	sh.print(&s, anything)
	return sh.end(s, some)
}
