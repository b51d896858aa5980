package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"

	"slipway/app"
	"slipway/app/internal/docx"
	"slipway/app/internal/userfile"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
)

// The largest document still fits after JSON or base64 has padded it.
const largestRequest = 3 * parser.MaxBytes

// requestLimit is higher for the methods that take a whole file, in base64.
func requestLimit(method string) int64 {
	switch method {
	case "DecodeDocument":
		return docx.MaxBytes * 3 / 2
	case "Attach":
		return userfile.LargestAttachment*4/3 + 4<<10 // With room for its name.
	}
	return largestRequest
}

var errTooMuch = fault.Limit.New(
	"That is too much at once. A document can be at most %d MB, a Word file %d MB, and an attached file %d MB.",
	"内容过多。文档最大为 %d MB，Word 文件最大为 %d MB，附件最大为 %d MB。", parser.MaxBytes>>20, docx.MaxBytes>>20, userfile.LargestAttachment>>20)

var statuses = map[fault.Code]int{
	fault.Invalid:  http.StatusBadRequest,
	fault.NotFound: http.StatusNotFound,
	fault.Conflict: http.StatusConflict,
	fault.Limit:    http.StatusRequestEntityTooLarge,
	fault.Storage:  http.StatusInternalServerError,
	fault.Network:  http.StatusBadGateway,
}

// callHandler offers every method of the Service, just as Wails binds them. None of them takes a path.
func callHandler(service *app.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		method := r.PathValue("method")
		if method == "Attach" && r.ContentLength > requestLimit(method) {
			writeError(w, http.StatusRequestEntityTooLarge, errTooMuch)
			return
		}
		result, err := call(service, method, http.MaxBytesReader(w, r.Body, requestLimit(method)))
		if err != nil {
			writeError(w, statuses[fault.From(err).Code], err)
			return
		}
		writeJSON(w, http.StatusOK, result)
	}
}

func call(service *app.Service, name string, body io.Reader) (any, error) {
	method := reflect.ValueOf(service).MethodByName(name)
	if !method.IsValid() {
		return nil, fault.NotFound.New("There is no method called %s.", "没有名为%s的方法。", say.Quote(name))
	}
	request := reflect.New(method.Type().In(0))
	decoder := json.NewDecoder(body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request.Interface())
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, errTooMuch
	} else if err != nil && !errors.Is(err, io.EOF) {
		return nil, fault.Invalid.New("The request can't be read: %v.", "无法读取请求：%v。", err)
	}
	results := method.Call([]reflect.Value{request.Elem()})
	err, _ = reflect.TypeAssert[error](results[1])
	return results[0].Interface(), err
}

// eventsHandler streams the file's status as server-sent events.
func eventsHandler(session *app.Session) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		updates, cancel := session.Watch()
		defer cancel()
		w.Header().Set("Content-Type", "text/event-stream")
		w.Header().Set("Cache-Control", "no-store")
		for {
			select {
			case <-r.Context().Done():
				return
			case status := <-updates:
				data, _ := json.Marshal(status) // Numbers, flags and strings always encode.
				fmt.Fprintf(w, "data: %s\n\n", data)
				if http.NewResponseController(w).Flush() != nil {
					return
				}
			}
		}
	}
}

func writeError(w http.ResponseWriter, status int, err error) {
	writeJSON(w, status, map[string]*fault.Error{"error": fault.From(err)})
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // It fails only if the caller has gone.
}
