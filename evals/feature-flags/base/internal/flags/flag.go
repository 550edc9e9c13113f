package flags

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Flag is one entry of flags.json.
type Flag struct {
	Name    string `json:"name"`
	Enabled bool   `json:"enabled"`
}

func (f Flag) validate() error {
	if f.Name == "" {
		return errors.New("a flag has no name")
	}
	return nil
}

func parse(data []byte) (map[string]Flag, error) {
	var list []Flag
	if err := json.Unmarshal(data, &list); err != nil {
		return nil, err
	}
	table := make(map[string]Flag, len(list))
	for _, f := range list {
		if err := f.validate(); err != nil {
			return nil, err
		}
		if _, twice := table[f.Name]; twice {
			return nil, fmt.Errorf("%s is listed twice", f.Name)
		}
		table[f.Name] = f
	}
	return table, nil
}
