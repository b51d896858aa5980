package release

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"slipway/internal/fault"
)

// UpdateAddress is that of the latest release in GitHub's API, or "". The linker sets it: see UPDATE_URL in the Makefile.
var UpdateAddress string

const (
	patience      = 10 * time.Second
	largestAnswer = 1 << 20
	mostRedirects = 3
)

// Release is a published version.
type Release struct {
	Version string
	// Newer is true if it comes after this program's version.
	Newer bool
	// Link is its page, and always https.
	Link string
}

// Latest makes the only network request in Slipway. It sends nothing about the user, not even the version.
func Latest(ctx context.Context) (Release, error) {
	if UpdateAddress == "" {
		return Release{}, fault.Invalid.New("This copy of Slipway was built without an address for updates.", "此 Slipway 构建时未设置更新地址。")
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	answer, err := fetch(ctx)
	if _, explained := errors.AsType[*fault.Error](err); explained {
		return Release{}, err
	}
	switch {
	case err == nil:
		return readRelease(answer)
	case ctx.Err() != nil:
		return Release{}, fault.Network.New("The update server took too long to answer. Try again later.", "更新服务器响应超时，请稍后再试。")
	}
	return Release{}, fault.Network.New("The update server can't be reached. Check your connection, and try again.", "无法连接更新服务器。请检查网络后重试。")
}

func fetch(ctx context.Context) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, UpdateAddress, nil)
	if err != nil {
		return nil, err
	}
	request.Close = true
	request.Header.Set("Accept", "application/vnd.github+json")
	request.Header.Set("User-Agent", "Slipway")
	response, err := (&http.Client{CheckRedirect: stayOnServer}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		// What is cut off here is no longer JSON, and so is refused.
		return io.ReadAll(io.LimitReader(response.Body, largestAnswer))
	case http.StatusNotFound:
		return nil, fault.NotFound.New("No release has been published yet.", "尚未发布任何版本。")
	case http.StatusForbidden, http.StatusTooManyRequests:
		return nil, fault.Network.New("The update server has had too many requests from your network. Try again later.", "你的网络向更新服务器发出的请求过多，请稍后再试。")
	}
	return nil, fault.Network.New("The update server answered with status %d. Try again later.", "更新服务器返回了状态码 %d，请稍后再试。", response.StatusCode)
}

// stayOnServer follows a repository that was renamed, but no redirect to another server.
func stayOnServer(next *http.Request, earlier []*http.Request) error {
	if first := earlier[0].URL; len(earlier) > mostRedirects || next.URL.Scheme != first.Scheme || next.URL.Host != first.Host {
		return http.ErrUseLastResponse
	}
	return nil
}

func readRelease(answer []byte) (Release, error) {
	var published struct {
		Tag  string `json:"tag_name"`
		Page string `json:"html_url"`
	}
	err := json.Unmarshal(answer, &published)
	numbers := numbersOf(published.Tag)
	if err != nil || numbers == nil || !isSecure(published.Page) {
		return Release{}, fault.Network.New("The update server's answer doesn't describe a release.", "更新服务器的回复不是有效的版本信息。")
	}
	return Release{
		Version: strings.TrimPrefix(published.Tag, "v"),
		Newer:   slices.Compare(numbers, numbersOf(Version())) > 0,
		Link:    published.Page,
	}, nil
}

func isSecure(link string) bool {
	address, err := url.Parse(link)
	return err == nil && address.Scheme == "https" && address.Host != ""
}
