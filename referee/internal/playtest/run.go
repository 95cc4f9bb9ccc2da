// Package playtest has programs play whole games against each other, and reports what happened.
package playtest

import (
	"context"
	"errors"
	"runtime"
	"sync"
)

// batchGames is few enough for the progress bar to move, and enough that handing out work is free.
const batchGames = 16

// batch is some deals in a row. Batches are played in any order and counted in their own, so the
// results do not depend on the number of cores.
type batch struct {
	first, count int
	deals        []dealResult
	saved        []byte
	err          error
	done         chan struct{}
}

// Run plays the games on every core. If the context ends first, the results are of the deals so far.
func Run(ctx context.Context, plan *Plan) (*Results, error) {
	ctx, stop := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()

	cores := runtime.GOMAXPROCS(0)
	toPlay, toCount := make(chan *batch, 4*cores), make(chan *batch, 4*cores)
	workers.Go(func() { handOut(ctx, plan, toPlay, toCount) })
	for range cores {
		workers.Go(func() { work(ctx, plan, toPlay) })
	}

	total := newResults(plan)
	for b := range toCount {
		<-b.done
		if plan.Save != nil {
			if _, err := plan.Save.Write(b.saved); err != nil {
				return nil, err
			}
		}
		if b.err != nil {
			return nil, b.err
		}
		for _, deal := range b.deals {
			total.add(deal)
		}
		if plan.Progress != nil {
			plan.Progress(len(b.deals))
		}
		if len(b.deals) < b.count {
			break
		}
	}
	return total, nil
}

func handOut(ctx context.Context, plan *Plan, toPlay, toCount chan<- *batch) {
	defer close(toPlay)
	defer close(toCount)
	size := max(1, batchGames/(1+len(plan.rated())))
	for first := 0; first < plan.Games; first += size {
		b := &batch{first: first, count: min(size, plan.Games-first), done: make(chan struct{})}
		select {
		case toCount <- b:
			toPlay <- b
		case <-ctx.Done():
			return
		}
	}
}

func work(ctx context.Context, plan *Plan, toPlay <-chan *batch) {
	runners, err := newRunners(plan)
	for b := range toPlay {
		b.err = err
		for deal := b.first; deal < b.first+b.count && b.err == nil; deal++ {
			result, err := playDeal(ctx, runners, plan.seedOf(deal))
			if err != nil && errors.Is(err, ctx.Err()) {
				break
			}
			b.deals, b.saved, b.err = append(b.deals, result), append(b.saved, result.saved...), err
		}
		close(b.done)
	}
}
