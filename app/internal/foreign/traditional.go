package foreign

import "strings"

// simplified has the Traditional characters of the names that Slipway knows, so that each name is listed once.
var simplified = func() map[rune]rune {
	const pairs = `務务 稱称 標标 題题 態态 狀状 況况 優优 級级 開开 時时 間间 結结 預预 計计 劃划 畫划 籤签 簽签 號号 編编 創创 說说 詳详
		備备 註注 項项 內内 辦办 進进 處处 發发 測测 試试 評评 審审 關关 閉闭 決决 線线 佈布 緊紧 較较 單单 選选 數数 層层 階阶
		組组 賴赖 綱纲 別别 實实 際际 總总 匯汇 彙汇 鐘钟 暫暂 順顺 檢检 無无`
	byTraditional := map[rune]rune{}
	for pair := range strings.FieldsSeq(pairs) {
		both := []rune(pair)
		byTraditional[both[0]] = both[1]
	}
	return byTraditional
}()
