// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * weft_bench.ko as "make bench" needs it in User-Mode Linux. It does not depend
 * on weft.ko, so it can hold a contender from before Weft's load. It also drives
 * volumes and tunnels, since a system call there costs more than their requests.
 */
#include <linux/bio.h>
#include <linux/blkdev.h>
#include <linux/file.h>
#include <linux/module.h>
#include <linux/net.h>

#include "device.h"

/* The name is a descriptor of a block device. */
static int disk_open(struct contender *c)
{
	unsigned int descriptor;

	if (kstrtouint(c->name, 10, &descriptor))
		return -EINVAL;
	c->driver = c->name;
	c->handle = fget(descriptor);
	if (!c->handle)
		return -EBADF;
	return S_ISBLK(file_inode(c->handle)->i_mode) ? 0 : -ENOTBLK;
}

/* Reads or writes the start of the device, one request at a time. */
static int disk_serve(struct contender *c, struct batch *batch)
{
	const struct batch_shape *shape = &batch->shape;
	blk_opf_t operation = shape->decrypt ? REQ_OP_READ : REQ_OP_WRITE;
	struct file *file = c->handle;
	int err = 0;

	if (shape->in_pages || !PAGE_ALIGNED(shape->bytes))
		return -EINVAL;
	for (unsigned int i = 0; i < batch->count && !err; i++) {
		struct bio *bio = bio_alloc(I_BDEV(file->f_mapping->host), 1,
					    operation, GFP_KERNEL);

		__bio_add_page(bio, sg_page(batch->messages[i]), shape->bytes,
			       0);
		err = submit_bio_wait(bio);
		bio_put(bio);
	}
	return err;
}

static void disk_close(struct contender *c)
{
	fput(c->handle);
}

/* The name is "SENDER,RECEIVER", the descriptors of two datagram sockets. */
static int tunnel_open(struct contender *c)
{
	int sender, receiver, err;

	if (sscanf(c->name, "%d,%d", &sender, &receiver) != 2)
		return -EINVAL;
	c->driver = c->name;
	c->handle = sockfd_lookup(sender, &err);
	if (c->handle)
		c->request = sockfd_lookup(receiver, &err);
	return c->request ? 0 : err;
}

static int pass_datagram(struct contender *c, struct scatterlist *message,
			 bool receive)
{
	struct kvec data = { sg_virt(message), message->length };
	struct msghdr header = {};
	int size;

	if (receive)
		size = kernel_recvmsg(c->request, &header, &data, 1,
				      data.iov_len, 0);
	else
		size = kernel_sendmsg(c->handle, &header, &data, 1,
				      data.iov_len);
	if (size < 0)
		return size;
	return size == data.iov_len ? 0 : -EMSGSIZE;
}

/* Sends the batch as one burst, and then receives it. */
static int tunnel_serve(struct contender *c, struct batch *batch)
{
	int err = batch->shape.in_pages ? -EINVAL : 0;

	for (unsigned int i = 0; i < batch->count && !err; i++)
		err = pass_datagram(c, batch->messages[i], false);
	for (unsigned int i = 0; i < batch->count && !err; i++)
		err = pass_datagram(c, batch->messages[i], true);
	return err;
}

static void tunnel_close(struct contender *c)
{
	struct socket *sender = c->handle, *receiver = c->request;

	sockfd_put(sender);
	if (receiver)
		sockfd_put(receiver);
}

static const struct contender_type consumer_types[] = {
	{ "disk", disk_open, disk_serve, disk_close },
	{ "tunnel", tunnel_open, tunnel_serve, tunnel_close },
	{}
};

static int __init bench_init(void)
{
	return bench_device_register(consumer_types);
}

module_init(bench_init);

MODULE_DESCRIPTION("Times crypto drivers, volumes and tunnels");
