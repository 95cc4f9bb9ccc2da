// Package watchdog ends a process that a fault has sent into an endless loop.
package watchdog

import (
	"log"
	"runtime/debug"
	"sync/atomic"
	"syscall"
	"time"
)

// The limit is on processor time, so that a busy machine is not taken for a hang.
const (
	maxTime   = 2 * time.Second
	maxMemory = 2 << 30
	maxStack  = 64 << 20
)

// Dog knows when the latest piece of work began.
type Dog struct{ began atomic.Int64 }

// Start watches this process from now on.
func Start() *Dog {
	debug.SetMaxStack(maxStack)
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: maxMemory, Max: maxMemory}) // without it, time runs out instead
	dog := &Dog{}
	go func() {
		for range time.Tick(maxTime / 20) {
			if time.Duration(used()-dog.began.Load()) > maxTime {
				log.Fatalf("still running after %v", maxTime)
			}
		}
	}()
	return dog
}

// Reset gives the next piece of work the whole of the time.
func (d *Dog) Reset() { d.began.Store(used()) }

func used() int64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		log.Fatal(err)
	}
	return usage.Utime.Nano()
}
