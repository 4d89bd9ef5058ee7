/* Relays connections from the container's own loopback to the host. */
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

/* The host numbers its channels from 1, and ours start here. */
static uint32_t next_id = 1u << 31;

void listen_on(struct channel *channel, uint32_t port) {
  struct sockaddr_in address = {
      .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  socklen_t size = sizeof address;
  int fd = channel->out.fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  if (fd < 0 || bind(fd, (struct sockaddr *)&address, size) != 0 || listen(fd, 64) != 0 ||
      getsockname(fd, (struct sockaddr *)&address, &size) != 0) {
    channel_fail(channel, "listen", errno);
    return;
  }
  port = ntohs(address.sin_port);
  send_frame(READY, channel->id, &port, sizeof port);
}

void accept_connection(struct channel *listener) {
  int fd = accept4(listener->out.fd, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
  if (fd < 0) return;
  setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
  struct channel *channel = channel_open(next_id++, CONNECTED);
  channel->out.fd = fd;
  channel->input_fd = fcntl(fd, F_DUPFD_CLOEXEC, 0);
  send_frame(ACCEPT, listener->id, &channel->id, sizeof channel->id);
}
