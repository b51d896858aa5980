package app

import (
	"context"

	"slipway/internal/release"
)

// About describes this program.
type About struct {
	Version string `json:"version"`
	// CanCheckForUpdates is true if it was built with an address to ask.
	CanCheckForUpdates bool `json:"canCheckForUpdates"`
}

// About needs neither the file nor the network.
func (s *Service) About(None) (About, error) {
	return About{Version: release.Version(), CanCheckForUpdates: release.UpdateAddress != ""}, nil
}

// Update is the latest published version.
type Update struct {
	Latest string `json:"latest"`
	// Newer is true if it comes after this program's version.
	Newer bool `json:"newer"`
	// Link is its page, and always https.
	Link string `json:"link"`
}

// CheckForUpdates is the only method that uses the network, so call it only when the user asks. It installs nothing.
func (s *Service) CheckForUpdates(None) (Update, error) {
	latest, err := release.Latest(context.Background())
	return Update{Latest: latest.Version, Newer: latest.Newer, Link: latest.Link}, err
}
