package schedule

import "slipway/internal/day"

type Day = day.Day

var ParseDay = day.Parse
