package web

import (
	"testing"

	"slipway/internal/testhome"
)

func TestMain(m *testing.M) { testhome.Run(m) }
