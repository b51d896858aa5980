package exchange

import "testing"

func TestChineseSetsACountOfBoardsApart(t *testing.T) {
	job := importJob{targets: make([]*target, 2), total: 9}
	if label := job.label().ZH; label != "已将 9 个任务导入 2 个看板" {
		t.Error(label)
	}
}
