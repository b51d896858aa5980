package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// usage is what a process and all beneath it take, as Linux reports it.
type usage struct {
	megabytes float64 // Of proportional set size.
	cpu       time.Duration
}

func usageOf(pid string) (u usage, err error) {
	memory, err := os.ReadFile("/proc/" + pid + "/smaps_rollup")
	if err != nil {
		return u, err
	}
	_, pss, _ := strings.Cut(string(memory), "\nPss:")
	var kilobytes float64
	if _, err := fmt.Sscan(pss, &kilobytes); err != nil {
		return u, err
	}
	u.megabytes = kilobytes / 1024
	if u.cpu, err = cpuTime(pid); err != nil {
		return u, err
	}
	threads, _ := filepath.Glob("/proc/" + pid + "/task/*/children") // The pattern is valid.
	for _, thread := range threads {
		children, _ := os.ReadFile(thread) // A thread that has ended has none.
		for child := range strings.FieldsSeq(string(children)) {
			own, err := usageOf(child)
			if err != nil {
				return u, err
			}
			u = usage{u.megabytes + own.megabytes, u.cpu + own.cpu}
		}
	}
	return u, nil
}

func cpuTime(pid string) (total time.Duration, err error) {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	if err != nil {
		return 0, err
	}
	const tick, userTime, systemTime = 10 * time.Millisecond, 11, 12
	afterName := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	for _, field := range []int{userTime, systemTime} {
		ticks, err := strconv.Atoi(afterName[field])
		if err != nil {
			return 0, err
		}
		total += time.Duration(ticks) * tick
	}
	return total, nil
}
