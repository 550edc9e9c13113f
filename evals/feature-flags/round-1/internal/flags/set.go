package flags

import (
	"os"
	"sync/atomic"
)

// Set is safe for concurrent use. Its zero value has no flags.
type Set struct {
	table atomic.Pointer[map[string]Flag]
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
	s.table.Store(&table)
	return nil
}

// On says whether a flag is on for a user.
func (s *Set) On(name, user string) bool {
	table := s.table.Load()
	if table == nil {
		return false
	}
	return (*table)[name].onFor(user)
}
