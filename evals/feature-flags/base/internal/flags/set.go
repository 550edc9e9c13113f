package flags

import (
	"fmt"
	"os"
	"sync"
)

// Set is safe for concurrent use. Its zero value has no flags.
type Set struct {
	mu    sync.RWMutex
	table map[string]Flag
}

// Load replaces the flags with those of a file.
func (s *Set) Load(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	table, err := parse(data)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.table = table
	return nil
}

// On says whether a flag is on.
func (s *Set) On(name string) (bool, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	f, ok := s.table[name]
	if !ok {
		return false, fmt.Errorf("unknown flag %s", name)
	}
	return f.Enabled, nil
}
