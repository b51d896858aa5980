// Package web offers the Service and the frontend to a browser on this computer.
package web

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"slipway/app"
	"slipway/app/internal/picture"
	"slipway/frontend"
	"slipway/internal/fault"
)

const (
	headerTimeout = 10 * time.Second
	// Calls get this long to finish at exit. A browser's idle connections would hold it for longer.
	shutdownGrace = time.Second
)

// Serve listens on loopback until ctx ends. It first reports the address, which holds a random token.
func Serve(ctx context.Context, session *app.Session, port int, listening func(address string)) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fault.Conflict.New(
			"Port %d can't be used (%v). Choose another, or 0 for any free one.",
			"无法使用端口 %d（%v）。请换一个端口，或用 0 任选空闲端口。", port, err)
	}
	address, token := listener.Addr().String(), rand.Text()

	routes := http.NewServeMux()
	routes.Handle("POST /api/{method}", requireToken(token, callHandler(session.Service)))
	routes.Handle("GET /api/copy/{format}", requireToken(token, copyHandler(session)))
	routes.Handle("POST /api/copy", requireToken(token, restoreHandler(session)))
	routes.Handle("GET /api/attachment", requireToken(token, attachmentHandler(session)))
	routes.Handle(picture.Route, requireToken(token, pictureHandler(session)))
	routes.Handle("GET /api/events", requireToken(token, eventsHandler(session)))
	routes.Handle("GET /assets/", frontend.Handler()) // The page's own code, which holds no data.
	routes.Handle("GET /", requireToken(token, frontend.Handler()))
	server := &http.Server{
		Handler:           requireSameOrigin(address, routes),
		ReadHeaderTimeout: headerTimeout,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	listening("http://" + address + "/?token=" + token)
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// requireSameOrigin turns away other sites, also one whose name has been pointed at this computer.
func requireSameOrigin(address string, next http.Handler) http.Handler {
	hosts := []string{address, strings.Replace(address, "127.0.0.1", "localhost", 1)}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		if !slices.Contains(hosts, r.Host) || origin != "" && origin != "http://"+r.Host {
			writeError(w, http.StatusForbidden, fault.Invalid.New(
				"Slipway answers only its own page, on this computer.", "Slipway 只响应本机上它自己的页面。"))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// requireToken takes no cookie, as a browser would send that to every other port too.
func requireToken(token string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		given, inHeader := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
		if !inHeader {
			given = r.URL.Query().Get("token")
		}
		if subtle.ConstantTimeCompare([]byte(given), []byte(token)) != 1 {
			writeError(w, http.StatusUnauthorized, fault.Invalid.New(
				"Open the whole address that “slipway serve” printed, with its token.",
				"请打开“slipway serve”输出的完整地址（含令牌）。"))
			return
		}
		next.ServeHTTP(w, r)
	})
}
