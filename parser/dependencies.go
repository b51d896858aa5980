package parser

import "slipway/internal/say"

// resolveDependencies turns "depends on T002" into the marker of a task in the plan, and passes on
// the warnings about the tasks' own lines.
func (p *planner) resolveDependencies() {
	var hosts map[string]*item
	linked := map[[2]*item]bool{}
	for i := range p.items {
		it := &p.items[i]
		if it.writer != it {
			continue
		}
		for _, message := range it.Warnings {
			p.warn(it.Line, message)
		}
		if len(it.After) > 0 && hosts == nil {
			hosts = p.hostsByMarker()
		}
		task := it.host.task
		for _, marker := range it.After {
			switch host := hosts[marker]; {
			case host == nil || host.task.Marker == "" && host != it.host:
				p.warn(it.Line, say.New(
					"No task here is marked %s, so the dependency on it stays as text.",
					"没有编号为%s的任务，这项依赖保留为文本。", say.Quote(marker)))
			case host != it.host && !linked[[2]*item{host, it.host}]:
				linked[[2]*item{host, it.host}] = true
				task.After = append(task.After, host.task.Marker)
			}
		}
	}
}

// hostsByMarker finds the task that stands for each marker: a folded or merged item's work is its host's.
func (p *planner) hostsByMarker() map[string]*item {
	hosts := map[string]*item{}
	for _, role := range [...]Role{RoleFolded, RoleMerged, RoleTask} {
		for i := range p.items {
			if it := &p.items[i]; it.role == role && it.Marker != "" {
				hosts[it.Marker] = it.host
			}
		}
	}
	return hosts
}
