package volume

import "golang.org/x/sys/unix"

func isRemote(folder string) bool {
	var system unix.Statfs_t
	if unix.Statfs(folder, &system) != nil {
		return false
	}
	switch uint32(system.Type) {
	case unix.NFS_SUPER_MAGIC, unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC, unix.CEPH_SUPER_MAGIC, unix.AFS_SUPER_MAGIC, unix.V9FS_MAGIC:
		return true
	}
	return false
}
