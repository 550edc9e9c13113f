package flags

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// bucket places a user from 0 to 99, differently for each flag.
func bucket(flag, user string) int {
	sum := sha256.Sum256([]byte(flag + "\x00" + user))
	return int(binary.BigEndian.Uint64(sum[:8]) % 100)
}

func (f Flag) onFor(user string) bool {
	if !f.Enabled {
		return false
	}
	if slices.Contains(f.Always, user) {
		return true
	}
	return f.Percent == nil || bucket(f.Name, user) < *f.Percent
}
