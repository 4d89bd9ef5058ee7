#!/bin/sh
# serve-store.sh NAME ROOT DISK SHARED: runs a guest's engine on this host, on a new disk, until stdin ends.
# Unpacking images this way is some twenty times faster than under emulation. It needs namespaces of its own.
set -eu
name=$1 root=$2 disk=$3 shared=$4

rm -f "$disk" && mke2fs -q -F -t ext4 -O ^has_journal "$disk" 8G
mount --bind "$root" "$root"
cd "$root"
mount -t proc proc proc
mount --rbind /sys sys
mount --rbind /dev dev
mount -t tmpfs -o mode=755 tmpfs run
mount -o loop "$disk" store
mkdir -p run/engine run/user/1500 mnt
mount --bind "$shared" run/engine
pivot_root . mnt
umount --lazy /mnt

as=
case $name in *-rootless)
  chown 1500:1500 /store /run/engine /run/user/1500
  as='setpriv --reuid=1500 --regid=1500 --init-groups env HOME=/home/user USER=user XDG_RUNTIME_DIR=/run/user/1500'
  # Rootless Docker sets up its network through this device, which a guest's udev opens to all users.
  mount -t tmpfs tmpfs /dev/net && mknod -m 666 /dev/net/tun c 10 200
  ;;
esac
# shellcheck disable=SC2086 # The words are meant to be split.
env -i $as sh /run/engine/engine.sh "$name" --bridge=none --iptables=false --ip6tables=false --ip-forward=false &
cat >/dev/null
kill -TERM -1
wait
# Podman's database holds settings of this host, which the guest must not inherit.
rm -rf /store/data/db.sql /store/data/libpod
sync -f /store
