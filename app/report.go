package app

import "slipway/app/internal/report"

// ReportRequest asks for a report on the tasks of a view.
type ReportRequest = report.Request

// GetReport returns the status report of a view, in each of its forms.
func (s *Service) GetReport(request report.Request) (report.Report, error) {
	return read(s, request, report.Write)
}

// DrawGantt returns a view's whole Gantt chart as SVG.
func (s *Service) DrawGantt(request report.Request) (report.Picture, error) {
	return read(s, request, report.DrawGantt)
}

// DrawBurnUp returns the burn-up of a dashboard's period.
func (s *Service) DrawBurnUp(request report.BurnUpRequest) (report.BurnUp, error) {
	return read(s, request, report.DrawBurnUp)
}
